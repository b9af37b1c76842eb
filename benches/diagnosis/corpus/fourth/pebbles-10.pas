Program Pebbles;
Var
  A : Array[0..999999] Of LongInt;
  N, Q, I, K, Next, T : LongInt;
  M, V : Int64;
  S : String;

Function Size(Var S : String) : LongInt;
Var
  J, R : LongInt;
Begin
  R := 0;
  J := 1;
  While (J <= Length(S)) And (S[J] <> '.') Do
  Begin
    R := R * 10 + Ord(S[J]) - Ord('0');
    J := J + 1;
  End;
  R := R * 100;
  If J + 1 <= Length(S) Then R := R + 10 * (Ord(S[J + 1]) - Ord('0'));
  If J + 2 <= Length(S) Then R := R + Ord(S[J + 2]) - Ord('0');
  Size := R;
End;

Begin
  Assign(Input, 'pabire_akmenukai.in'); Reset(Input);
  Assign(Output, 'pabire_akmenukai.out'); Rewrite(Output);
  ReadLn(N);
  For I := 1 To N Do
  Begin
    ReadLn(S);
    K := Size(S);
    A[K] := A[K] + 1;
  End;
  Next := 1;
  For I := 0 To 999999 Do
  Begin
    T := A[I];
    A[I] := Next;
    Next := Next + T;
  End;
  M := 0; V := 0;
  ReadLn(Q);
  For I := 1 To Q Do
  Begin
    ReadLn(S);
    K := Size(S);
    WriteLn(A[K]);
    If I Mod 2 = 1 Then M := M + A[K] Else V := V + A[K];
    A[K] := A[K] + 1;
  End;
  If M > V Then WriteLn('Martynas');
  If M < V Then WriteLn('Vytis');
  If M = V Then WriteLn('LYGIOSIOS');
  Close(Input); Close(Output);
End.
