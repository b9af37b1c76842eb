program akmenukai;
var
  k: array[0..1000000] of word;
  n, q, i, x: longint;
  m, v: int64;

function dydis: longint;
var
  s: string;
  j, r: longint;
begin
  readln(s);
  if pos('.', s) = 0 then s := s + '.';
  s := s + '00';
  r := 0;
  for j := 1 to pos('.', s) + 2 do
    if s[j] <> '.' then r := r * 10 + ord(s[j]) - 48;
  dydis := r;
end;

begin
  readln(n);
  for i := 1 to n do
  begin
    x := dydis;
    k[x + 1] := k[x + 1] + 1;
  end;
  for i := 1 to 1000000 do
    k[i] := k[i] + k[i - 1];
  readln(q);
  m := 0;
  v := 0;
  for i := 1 to q do
  begin
    x := k[dydis] + 1;
    writeln(x);
    if odd(i) then m := m + x else v := v + x;
  end;
  if m > v then writeln('Martynas')
  else if m < v then writeln('Vytis')
  else writeln('LYGIOSIOS');
end.
