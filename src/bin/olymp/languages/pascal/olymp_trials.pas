{ Loaded before a solution with changes. It follows the first trial of the plan. }
unit olymp_trials;

interface

var olymp_now: longint;

function olymp_at(site: longint): boolean;

implementation

const most_lines = 1 shl 18;

var
  plan: text;
  steps, most_steps, milliseconds, bytes, traced: int64;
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

begin
  assign(plan, 'olymp.plan');
  reset(plan);
  read(plan, most_steps, milliseconds, bytes, traced, sites[0], changes[0], sites[1], changes[1]);
  close(plan);
end.
