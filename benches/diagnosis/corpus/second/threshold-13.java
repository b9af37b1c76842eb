import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter pw = new PrintWriter(System.out);
        int n = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] zadania = new int[n];
        for (int i = 0; i < n; i++) {
            zadania[i] = Integer.parseInt(st.nextToken());
        }
        Arrays.sort(zadania);
        long[] sumy = new long[n + 1];
        for (int i = 1; i <= n; i++) {
            sumy[i] = sumy[i - 1] + zadania[n - i];
        }
        int q = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < q; i++) {
            long prog = Integer.parseInt(br.readLine().trim());
            int l = 1, p = n;
            while (l < p) {
                int s = (l + p) / 2;
                if (sumy[s] >= prog) p = s;
                else l = s + 1;
            }
            pw.println(l);
        }
        pw.close();
    }
}
