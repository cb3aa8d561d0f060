# Lints and formatting of all Python, and the types of the benchmarks and the page's.
tools=target/python-tools
python3 -m venv "$tools"
"$tools/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
"$tools/bin/ruff" check
"$tools/bin/ruff" format --check
"$tools/bin/mypy" --config-file bench/mypy.ini bench
"$tools/bin/mypy" --config-file bench/mypy.ini crates/wazir-web/page/tools
