{ Goes in front of a checked program. The check of the stack assumes 4 MB, whatever the system
  allows, so a deep recursion that is right would fail it. This tells it the true size. }
unit olymp_stack;

interface

implementation

uses baseunix;

var
  limit: TRLimit;

initialization
  if FpGetRLimit(RLIMIT_STACK, @limit) = 0 then
  begin
    { The rest is for the environment above, and for reporting the error below. }
    StackLength := limit.rlim_cur - limit.rlim_cur div 16;
    StackBottom := Sptr - StackLength;
  end;
end.
