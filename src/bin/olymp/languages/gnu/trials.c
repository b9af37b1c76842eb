/* Linked into a solution with changes. Before anything of the solution runs, it forks once for each
   trial of the plan, which costs far less than a new start. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_LINES = 1 << 18 };

int olymp_now, olymp_changes[2];
static int sites[2], is_traced;
static long long steps, most_steps;
static char was_reached[MOST_LINES];

int olymp_at(int site) {
    if (++steps > most_steps) _exit(1);
    if (is_traced) {
        if (!(steps & (steps - 1))) dprintf(2, "olymp-steps %lld\n", steps);
        if (!was_reached[site % MOST_LINES]) dprintf(2, "olymp-at %d\n", site);
        was_reached[site % MOST_LINES] = 1;
    }
    if (site != sites[0] && site != sites[1]) return 0;
    olymp_now = olymp_changes[site != sites[0]];
    return 1;
}

__attribute__((constructor(101))) static void follow_plan(void) {
    static char whole_plan[1 << 16], named_output[4096], renamed[32];
    static struct itimerval timer;
    long long milliseconds, bytes;
    int trial = 0;
    FILE *plan = fopen("olymp.plan", "r");
    /* A child that ends would move the file's position, unless all is read by then. */
    if (plan) setvbuf(plan, whole_plan, _IOFBF, sizeof whole_plan);
    if (!plan || !fgets(named_output, sizeof named_output, plan)) _exit(1);
    named_output[strcspn(named_output, "\n")] = 0;
    if (fscanf(plan, "%lld%lld%lld%d", &most_steps, &milliseconds, &bytes, &is_traced) < 4) _exit(1);
    close(fileno(plan));
    if (!is_traced) freopen("/dev/null", "w", stderr);
    timer.it_value.tv_sec = milliseconds / 1000;
    timer.it_value.tv_usec = milliseconds % 1000 * 1000;
    while (fscanf(plan, "%d%d%d%d", sites, olymp_changes, sites + 1, olymp_changes + 1) == 4) {
        struct rlimit output;
        int status = 1;
        output.rlim_cur = output.rlim_max = lseek(1, 0, SEEK_END) + bytes;
        lseek(0, 0, SEEK_SET);
        pid_t child = fork();
        if (child == 0) {
            setrlimit(RLIMIT_FSIZE, &output);
            setitimer(ITIMER_PROF, &timer, NULL);
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
        sprintf(renamed, "olymp.%d", trial++);
        rename(named_output, renamed);
        dprintf(1, "\036olymp%c", status == 0 ? '+' : '-');
    }
    _exit(0);
}
