import java.util.*;

public class Main
{
    public static void main(String[] args)
    {
        Scanner skaitytuvas = new Scanner(System.in);
        int n = skaitytuvas.nextInt();
        int talpa = skaitytuvas.nextInt();
        int sokoladas = 0;
        for (int i = 0; i < n; i++)
            sokoladas += skaitytuvas.nextInt();

        int[] puodeliai = new int[n];
        for (int i = n - 1; i > 0; i--)
        {
            puodeliai[i] = Math.min(talpa, sokoladas);
            sokoladas -= puodeliai[i];
        }

        int q = skaitytuvas.nextInt();
        StringBuilder ats = new StringBuilder();
        while (q-- > 0)
            ats.append(puodeliai[skaitytuvas.nextInt() - 1]).append('\n');
        System.out.print(ats);
    }
}
