import java.util.Arrays;
import java.util.Scanner;

public class Main
{
	public static void main(String[] args)
	{
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		long[] tab = new long[n];
		for (int i = 0; i < n; i++)
			tab[i] = sc.nextInt();
		Arrays.sort(tab);
		long[] sumy = new long[n + 1];
		for (int i = 0; i < n; i++)
			sumy[i + 1] = sumy[i] + tab[n - i - 1];
		int q = sc.nextInt();
		StringBuilder wynik = new StringBuilder();
		for (int i = 0; i < q; i++)
		{
			long prog = sc.nextInt();
			int poz = Arrays.binarySearch(sumy, prog);
			if (poz < 0) poz = -poz - 1;
			wynik.append(poz + "\n");
		}
		System.out.print(wynik);
	}
}
