import java.io.*;
import java.util.*;

public class Prog {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter pw = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        int n = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        long[] v = new long[n];
        for (int i = 0; i < n; i++) {
            v[i] = Long.parseLong(st.nextToken());
        }
        Arrays.sort(v);
        long[] sum = new long[n + 1];
        for (int i = 1; i <= n; i++) {
            sum[i] = sum[i - 1] + v[n - i];
        }
        int q = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < q; i++) {
            long p = Integer.parseInt(br.readLine().trim());
            int at = Arrays.binarySearch(sum, p);
            if (at < 0) {
                at = -at - 1;
            }
            pw.println(at);
        }
        pw.close();
    }
}
