/* Takes the place of the library's `tmpfile`, which knows only /tmp. It is valid C and C++. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int descriptor = mkstemp(name);
    if (descriptor < 0) return NULL;
    unlink(name);
    return fdopen(descriptor, "w+");
}
