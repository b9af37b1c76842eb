{ Goes in front of a checked program. The check of the stack assumes 4 MB, whatever the system
  allows, so a deep recursion that is right would fail it. This tells it the true size. }
unit olymp_checks;

interface

{ Prints the values at a crash, and gives 0. }
function OlympTell(const values: array of int64): shortint;

implementation

uses baseunix;

var
  limit: TRLimit;

function OlympTell(const values: array of int64): shortint;
var
  index: longint;
begin
  Write(StdErr, #10'olymp-values');
  for index := 0 to High(values) do
    Write(StdErr, ' ', values[index]);
  WriteLn(StdErr);
  Flush(StdErr);
  OlympTell := 0;
end;

initialization
  if FpGetRLimit(RLIMIT_STACK, @limit) = 0 then
  begin
    { The rest is for the environment above, and for reporting the error below. }
    StackLength := limit.rlim_cur - limit.rlim_cur div 16;
    StackBottom := Sptr - StackLength;
  end;
end.
