// <stdio.h>, with the `gets` that judges still have.
#pragma once
#include_next <stdio.h>

static inline char *__judge_gets(char *line) {
  char *end = line;
  int letter;
  while ((letter = getchar()) != EOF && letter != '\n') *end++ = letter;
  if (letter == EOF && end == line) return 0;
  *end = 0;
  return line;
}

#define gets __judge_gets
