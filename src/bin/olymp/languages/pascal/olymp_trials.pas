{ Loaded before a solution with changes. Before anything of the solution runs, it forks once for each
  trial of the plan, which costs far less than a new start. }
unit olymp_trials;

interface

var olymp_now: longint;

function olymp_at(site: longint): boolean;

implementation

uses baseunix;

const most_lines = 1 shl 18;

var
  steps, most_steps, traced: int64;
  sites, changes: array[0..1] of longint;
  reached: array[0..most_lines - 1] of boolean;

function olymp_at(site: longint): boolean;
begin
  inc(steps);
  if steps > most_steps then halt(1);
  if traced = 1 then begin
    if steps and (steps - 1) = 0 then writeln(stderr, 'olymp-steps ', steps);
    if not reached[site mod most_lines] then writeln(stderr, 'olymp-at ', site);
    reached[site mod most_lines] := true;
    flush(stderr);
  end;
  olymp_now := 0;
  if site = sites[0] then olymp_now := changes[0];
  if site = sites[1] then olymp_now := changes[1];
  olymp_at := olymp_now <> 0;
end;

{ Only the children return. }
procedure follow_plan;
var
  plan: text;
  named_output, number: ansistring;
  milliseconds, bytes: int64;
  trial, child, status: longint;
  limit: trlimit;
begin
  assign(plan, 'olymp.plan');
  reset(plan);
  readln(plan, named_output);
  readln(plan, most_steps, milliseconds, bytes, traced);
  trial := 0;
  while not eof(plan) do begin
    readln(plan, sites[0], changes[0], sites[1], changes[1]);
    limit.rlim_cur := fplseek(1, 0, seek_end) + bytes;
    limit.rlim_max := limit.rlim_cur;
    fplseek(0, 0, seek_set);
    child := fpfork;
    if child = 0 then begin
      fpsetrlimit(rlimit_fsize, @limit);
      exit;
    end;
    if (child < 0) or (fpwaitpid(child, status, 0) < 0) then halt(1);
    str(trial, number);
    fprename(named_output, 'olymp.' + number);
    inc(trial);
    if status = 0 then write(#30'olymp+') else write(#30'olymp-');
    flush(output);
  end;
  halt(0);
end;

begin
  follow_plan;
end.
