program akmenukai;
var
  A : array[-1..999999] of longint;
  n, q, i, x : longint;
  M, V : int64;

function Dydis : longint;
var s : string;
    j, r, po : longint;
    taskas : boolean;
begin
  readln(s);
  r := 0; po := 0; taskas := false;
  for j := 1 to length(s) do
    if s[j] = '.' then taskas := true
    else if (s[j] in ['0'..'9']) and (po < 2) then
      begin
        r := r * 10 + ord(s[j]) - 48;
        if taskas then inc(po)
      end;
  for j := po + 1 to 2 do r := r * 10;
  Dydis := r
end;

begin
  readln(n);
  for i := 1 to n do
    begin
      x := Dydis;
      A[x] := A[x] + 1
    end;
  for i := 0 to 999999 do A[i] := A[i] + A[i-1];
  readln(q);
  M := 0; V := 0;
  for i := 1 to q do
    begin
      x := Dydis;
      x := A[x-1] + 1;
      writeln(x);
      if odd(i) then M := M + x else V := V + x
    end;
  if M > V then writeln('Martynas')
  else if M < V then writeln('Vytis')
  else writeln('LYGIOSIOS')
end.
