import java.util.Scanner;

public class Main {
    static int[] cup;
    static int cap;

    static boolean pour(int i) {
        int before = cup[i];
        int both = cup[i] + cup[i + 1];
        if (both < cap) {
            cup[i + 1] = both;
            cup[i] = 0;
        } else if (both > cap) {
            cup[i + 1] = cap;
            cup[i] = both - cap;
        }
        return cup[i] != before;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        cap = in.nextInt();
        cup = new int[n];
        for (int i = 0; i < n; i++) cup[i] = in.nextInt();
        boolean moved = true;
        while (moved) {
            moved = false;
            for (int i = 0; i + 1 < n; i++) {
                if (pour(i)) moved = true;
            }
        }
        int q = in.nextInt();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < q; i++) sb.append(cup[in.nextInt() - 1]).append("\n");
        System.out.print(sb);
    }
}
