/* Puts what a judge's run touches side by side. Linux maps a program 64 KiB at a time, and
   each of those steps takes about 1% of such a run. A pattern that goes stale costs only time. */
SECTIONS {
    .plt : { *(.plt) }
    .text.start : {
        *crt1.o(.text) *crtbeginS.o(.text)
        *(.text.main .text.*cardbase4main* .text.*cardbase5games*)
        *(.text.*cardbase5shell4args* .text.*cardbase7options* .text.*Front*7variant*)
        *(.text.*cardbase*judge* .text.*cardbase4text* .text.*Rules*4open*)
        *(.text.*cardbase5table6format* .text.*6Stored3new* .text.*SeqAccess*)
        *(.text.*seven..cards..Card* .text.*Deck4read* .text.*threads_for*)
        *(.text.*drop_in_place*Solver* .text.*Arc*drop_slow* .text.*append_elements*)
        *(.text.*raw_vec*finish_grow* .text.*raw_vec*do_reserve* .text.*RawVec*grow_one*)
        *(.text.*from_utf8_lossy* .text.*Utf8Chunks* .text.*CharSearcher* .text.*memchr*)
        *(.text.*str..iter..Split$* .text.*trim_matches* .text.*dec2fltd* .text.*Formatter3pad*)
        *(.text.*String*write_str* .text.*__rust_begin_short_backtrace* .text.*init_wrapper*)
        *(.text.*stack_overflow* .text.*4once* .text.*Stdout* .text.*OpenOptions* .text.*6open_c*)
    }
} INSERT BEFORE .text;

/* The large arrays go last, so that they do not part the small constants. */
SECTIONS {
    .rodata.large : {
        *(.rodata.*multiset6COUNTS* .rodata.*CARDS_BY_TEXT*)
        *(.rodata.*cardbase4orko* .rodata.*embedded_bytes*)
    }
} INSERT AFTER .rodata;
