{ Goes in front of a watched program. At each tick of its CPU time, it notes where the program is. }
unit olymp_watch;

interface

implementation

{$if defined(cpux86_64) or defined(cpuaarch64)}
uses baseunix, syscall;

const
  ProfilingTimer = 2;

var
  samples: cint;
  action: SigActionRec;
  every: array[0..1] of TTimeVal;

procedure Note(signal: cint; about: PSigInfo; context: PSigContext); cdecl;
var
  line: shortstring;
  place: qword;
begin
  place := {$ifdef cpux86_64} context^.rip {$else} PUContext(context)^.uc_mcontext.pc {$endif};
  line := '1000 0 0x' + HexStr(place, 16) + #10;
  FpWrite(samples, line[1], Length(line));
end;

initialization
  samples := FpOpen(ansistring(FpGetEnv(pchar('TMPDIR'))) + '/samples', O_WRONLY or O_CREAT, &600);
  action.sa_handler := SigActionHandler(@Note);
  action.sa_flags := SA_SIGINFO or SA_RESTART;
  FpSigAction(SIGPROF, @action, nil);
  every[0].tv_usec := 1000;
  every[1].tv_usec := 1000;
  Do_SysCall(syscall_nr_setitimer, ProfilingTimer, TSysParam(@every), 0);
{$endif}
end.
