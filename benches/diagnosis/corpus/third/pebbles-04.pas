program akmenukai;
var
  c: array[0..1000000] of longint;
  n, q, i, v: longint;
  m, w: int64;

function dydis: longint;
var
  s: string;
  t, j, r: longint;
begin
  readln(s);
  t := pos('.', s);
  if t = 0 then
  begin
    s := s + '.';
    t := length(s);
  end;
  s := s + '00';
  r := 0;
  for j := 1 to t + 2 do
    if j <> t then r := r * 10 + ord(s[j]) - 48;
  dydis := r;
end;

begin
  readln(n);
  if n = 0 then halt;
  for i := 1 to n do inc(c[dydis + 1]);
  for i := 1 to 1000000 do c[i] := c[i] + c[i - 1];
  readln(q);
  m := 0;
  w := 0;
  for i := 1 to q do
  begin
    v := c[dydis] + 1;
    writeln(v);
    if odd(i) then m := m + v else w := w + v;
  end;
  if m > w then writeln('Martynas')
  else if m < w then writeln('Vytis')
  else writeln('LYGIOSIOS');
end.
