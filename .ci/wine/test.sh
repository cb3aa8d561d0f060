# Usage: test.sh WAZIR_EXE GUEST. Uses wazir under Wine as a student does, on a new machine whose
# compiler and Python, both from the conda prefix GUEST, are not on the PATH.
exe=$1 guest=$2 root=$PWD
export WINEPREFIX WINEDEBUG=-all WAZIR_LANG=en LC_ALL=C.UTF-8
# Wine does not hand the error mode down to children, so it would start its debugger at a crash.
export WINEDLLOVERRIDES=winedbg.exe=d
WINEPREFIX=$(mktemp -d)
trap 'wineserver --kill --wait || true; rm -rf "$WINEPREFIX"' EXIT
drive=$WINEPREFIX/drive_c
# Wine's services outlive a command, and must not hold its pipes.
wineserver --persistent=60
wineboot --init &>/dev/null
x86_64-w64-mingw32-gcc -shared -o "$drive/windows/system32/bcryptprimitives.dll" .ci/wine/bcryptprimitives.c

user=$drive/users/$(id -un)
mkdir -p "$drive/Tools/Dev-Cpp" "$user/AppData/Local/Programs/Python" "$drive/小明/Temp" "$drive/小明/作业"
ln -s "$guest/Library/mingw-w64" "$drive/Tools/Dev-Cpp/MinGW64"
ln -s "$guest" "$user/AppData/Local/Programs/Python/Python311"
set_value() { wine reg add "$1" /v "$2" /d "$3" /f >/dev/null; }
set_value 'HKLM\Software\WOW6432Node\Microsoft\Windows\CurrentVersion\Uninstall\Dev-C++' \
  UninstallString '"C:\Tools\Dev-Cpp\uninstall.exe"'
set_value 'HKCU\Environment' TMP 'C:\小明\Temp'
cd "$drive/小明"
cp "$root"/examples/{path,knights,turns}.txt 作业

# expect STATUS TEXT ARGUMENT...
expect() {
  local output status=0
  echo "wazir ${*:3}"
  output=$(timeout 300 wine "$exe" "${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output == *"$2"* ]] && return
  printf 'expected status %s and "%s", but got %s and:\n%s\n' "$1" "$2" "$status" "$output"
  return 1
}

# student NAME FAULT
student() { echo "#define FAULT $2" | cat - "$root/.ci/wine/student.cpp" >"作业/$1.cpp"; }

expect_nothing_left() {
  local files
  files=$(find Temp "$drive/ProgramData" -name '.tmp*')
  [[ -z $files && $(wine tasklist) != *C++* ]] && return
  echo "a program or a file was left behind: $files"
  return 1
}

expect 0 '0 4 5 1 2 3 7 11 10 9 13 14 15' path solve '作业\path.txt'
for puzzle in knights turns; do
  wine "$exe" "$puzzle" solve "作业\\$puzzle.txt" >答案.txt
  expect 0 ok "$puzzle" check "作业\\$puzzle.txt" 答案.txt
done
expect 2 '无法读取 没有.txt' path solve 没有.txt --lang zh
cp "$exe" 解答.exe
expect 0 '"passed"' path stress --max-size 1 --patience 0.1 --json -- 解答.exe path solve

small=(--max-size 3 --patience 0.1 --time-limit 10 --json)
student '路径 之谜' ''
expect 0 '{"verdict":"passed"}' path stress '作业\路径 之谜.cpp' "${small[@]}"
student 笔误 "$(echo 'typo("你好")' | iconv -t GBK)"
expect 2 '作业\笔误.cpp:1:' path stress '作业\笔误.cpp'

# A fault on the smallest input leaves nothing to shrink.
tiny=(--max-size 1 --patience 0.1 --json)
student 越界 '*(volatile int *)0 = 1'
expect 1 ACCESS_VIOLATION path stress '作业\越界.cpp' "${tiny[@]}"
student 异常 'route.at(1)'
expect 1 'abort()' path stress '作业\异常.cpp' "${tiny[@]}"
student 内存 'for (int i = 0; i < 100 << 20; i += 999) unused[i] = 1; for (;;) zero = 0'
expect 1 'memory limit exceeded' path stress '作业\内存.cpp' "${tiny[@]}" --memory-limit 32
student 循环 'fclose(fopen("started", "w")); for (;;) zero = 0'
expect 1 'time limit exceeded' path stress '作业\循环.cpp' "${tiny[@]}" --time-limit 0.2
echo 'print("你好"); print(1)' >作业/你好.py
expect 1 '"output":"你好\n1\n"' path stress '作业\你好.py' "${tiny[@]}" --time-limit 10
expect_nothing_left

echo Ctrl-C
rm started
wine "$exe" path stress '作业\循环.cpp' --time-limit 100 &
timeout 100 bash -c 'until [ -e started ]; do sleep 0.1; done'
kill -INT $!
wait $! || [ $? = $((0xC000013A % 256)) ]
expect_nothing_left

mkdir 一班
cp "$root/examples/programs/knights/wrong_answer/limit_14.cpp" 一班/小红.cpp
cp 作业/笔误.cpp 一班
expect 0 '一班\小红.cpp,20,20,0,0,40,' knights score 一班 --csv
expect_nothing_left
