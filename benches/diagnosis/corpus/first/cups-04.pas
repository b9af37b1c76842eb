Program Puodeliai;
Var n, p, q, i, k : integer;
    suma : integer;
    A : array [1..2000] of integer;
Begin
  ReadLn(n, p);
  suma := 0;
  For i := 1 to n do
    Begin
      Read(A[i]);
      suma := suma + A[i];
    End;
  For i := n downto 1 do
    Begin
      If suma >= p then A[i] := p
                   else A[i] := suma;
      suma := suma - A[i];
    End;
  Read(q);
  For i := 1 to q do
    Begin
      Read(k);
      WriteLn(A[k]);
    End;
End.
