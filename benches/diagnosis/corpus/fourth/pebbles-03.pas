program akmenukai;
var
  fi, fo: text;
  bi, bo: array[1..65536] of byte;
  kiek: array[0..1000000] of longint;
  n, q, i, x: longint;
  pirmas, antras: longint;

function skaityk: longint;
var
  s: string;
  j, r: longint;
begin
  readln(fi, s);
  if pos('.', s) = 0 then s := s + '.';
  s := s + '00';
  r := 0;
  for j := 1 to pos('.', s) + 2 do
    if s[j] <> '.' then r := r * 10 + ord(s[j]) - 48;
  skaityk := r;
end;

begin
  assign(fi, 'pabire_akmenukai.in');
  settextbuf(fi, bi);
  reset(fi);
  assign(fo, 'pabire_akmenukai.out');
  settextbuf(fo, bo);
  rewrite(fo);
  readln(fi, n);
  for i := 1 to n do
    inc(kiek[skaityk + 1]);
  for i := 1 to 1000000 do
    kiek[i] := kiek[i] + kiek[i - 1];
  readln(fi, q);
  pirmas := 0;
  antras := 0;
  for i := 1 to q do
  begin
    x := kiek[skaityk] + 1;
    writeln(fo, x);
    if odd(i) then pirmas := pirmas + x
    else antras := antras + x;
  end;
  if pirmas > antras then writeln(fo, 'Martynas')
  else if pirmas < antras then writeln(fo, 'Vytis')
  else writeln(fo, 'LYGIOSIOS');
  close(fi);
  close(fo);
end.
