/* Tells the linker to put all the functions of `olymp solve` in one place. Linux maps a program's
   code 64 KB or more at a time, so scattered functions bring in megabytes that never run.

   The patterns match the names that the compiler gives to functions. In those, `olymp::text` is
   spelt `5olymp4text` or `olymp..text`. If a pattern stops matching, `solve` stays right but takes
   more memory. `valgrind --tool=callgrind --demangle=no` lists the names that a run calls. */
SECTIONS {
  .text.solve : {
    /* The command. */
    *(.text.main .text*olymp4main* .text*commands5solve* .text*commands..solve*)
    *(.text*olymp5files* .text*olymp..files* .text*AnyTask*about*)
    /* The library. */
    *(.text*olymp4text* .text*olymp..text* .text*olymp6helper* .text*olymp..helper*)
    *(.text*olymp4simd* .text*olymp5table* .text*olymp9threshold* .text*olymp7pebbles*)
    *(.text*olymp4cups*)
    /* Reading the arguments. */
    *(.text*clap_builder* .text*clap_lex*)
    /* The parts of Rust's own library that these call. */
    *(.text*3std* .text*5alloc* .text*4core3fmt* .text*4core3ops* .text*4core3str*
      .text*core..any* .text*core..fmt..Display* .text*Error5cause* .text*slice_contains*
      .text*detect* .text*xgetbv*)
  }
} INSERT BEFORE .text;
