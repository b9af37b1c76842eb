/* Linked into a watched solution. Every millisecond it notes the stack, and the time and memory
   that have gone since the note before. A crash gets a last note. */
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { DEPTH = 24 };

static int samples;
static long microseconds_before, kilobytes_before;
/* A program that has run out of stack still needs room for its last note. */
static char spare_stack[1 << 16];

static void note(int number) {
    void *stack[DEPTH];
    char line[32 * DEPTH];
    struct timespec time;
    struct rusage usage;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    getrusage(RUSAGE_SELF, &usage);
    long microseconds = time.tv_sec * 1000000 + time.tv_nsec / 1000;
    int length = sprintf(line, "%ld %ld", microseconds - microseconds_before,
                         usage.ru_maxrss - kilobytes_before);
    microseconds_before = microseconds;
    kilobytes_before = usage.ru_maxrss;
    /* The first two frames are this handler and its return. The third is exact; the others are
       where calls return to, which can be on the line after the call. */
    int depth = backtrace(stack, DEPTH);
    for (int frame = 2; frame < depth; frame++)
        length += sprintf(line + length, " %p", (void *)((char *)stack[frame] - (frame > 2)));
    line[length++] = '\n';
    if (write(samples, line, length) < 0 || number != SIGALRM) _exit(128 + number);
}

__attribute__((constructor(101))) static void start_watching(void) {
    static const int signals[] = {SIGALRM, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    static struct sigaction action;
    static stack_t spare;
    static struct itimerval every;
    struct rusage usage;
    char path[4096];
    void *first[1];
    snprintf(path, sizeof path, "%s/samples", getenv("TMPDIR"));
    samples = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    /* The first call loads what it needs, which a signal handler must not do. */
    backtrace(first, 1);
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, NULL);
    action.sa_handler = note;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigfillset(&action.sa_mask);
    for (unsigned index = 0; index < sizeof signals / sizeof *signals; index++)
        sigaction(signals[index], &action, NULL);
    getrusage(RUSAGE_SELF, &usage);
    kilobytes_before = usage.ru_maxrss;
    every.it_interval.tv_usec = every.it_value.tv_usec = 1000;
    setitimer(ITIMER_REAL, &every, NULL);
}
