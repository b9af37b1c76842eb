/* Tells the linker to put all the functions of `olymp solve` in one place, beside the C library's.
   Linux maps a program's code 64 KB or more at a time, so scattered functions cost a page fault
   each, and bring in megabytes that never run.

   The patterns match the names that the compiler gives to functions. In those, `olymp::text` is
   spelt `5olymp4text` or `olymp..text`. If a pattern stops matching, `solve` stays right but takes
   more memory, which .ci/platforms checks. `valgrind --tool=callgrind --demangle=no` lists the
   names that a run calls. */
SECTIONS {
  .text.solve : {
    /* The start of the process. build.rs fills in the C library's share. */
    KEEP(*(.init)) *(.iplt) *crt1.o(.text) *crtbegin*.o(.text) $START_UP
    /* The parts of Rust's own library that even the smallest input needs. */
    *(.text*___rust_*alloc* .text*RawVecInner*finish_grow* .text*do_reserve_and_handle*)
    *(.text*std_detect* .text*xgetbv* .text*3std3env* .text*3sys3env* .text*3sys4args*)
    *(.text*try_statx* .text*4sync*once* .text*FnOnce9call_once* .text*3std2io5Write*)
    *(.text*3std2io5impls*)
    /* The command. */
    *(.text*commands8shortcut* .text*commands*check_cap* .text*commands5solve* .text*commands..solve*)
    *(.text*olymp5files* .text*olymp..files* .text*AnyTask*about* .text*wording7visible*)
    /* The library. */
    *(.text*olymp4cups* .text*olymp4simd* .text*olymp5table* .text*olymp9threshold*)
    *(.text*olymp4text* .text*olymp..text* .text*olymp7pebbles*)
    /* What a large input adds. */
    *(.text*olymp6helper* .text*olymp..helper* .text*raw_vec* .text*median3*)
    *(.text*ByteStr* .text*Utf8Chunks* .text*3std2fs* .text*3std3sys*)
    *(.text*3std4sync* .text*3std6thread* .text*5alloc4sync* .text*3std2io* .text*4core3ops*)
    /* What a line with options adds. */
    *(.text.main .text*olymp4main* .text*commands3run* .text*olymp7cleanup* .text*tempfile*)
    *(.text*clap_builder* .text*clap_lex* .text*fastrand*)
    *(.text*3std* .text*5alloc* .text*4core3fmt* .text*4core3str* .text*core..any*
      .text*core..fmt..Display* .text*Error5cause* .text*slice_contains*)
  }
} INSERT AFTER .text;
