import java.util.Scanner;

public class Main {

    static void pour(int[] cups, int from, int capacity) {
        int space = capacity - cups[from + 1];
        int amount = Math.min(space, cups[from]);
        cups[from] -= amount;
        cups[from + 1] += amount;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int p = sc.nextInt();
        int[] cups = new int[n + 1];
        for (int i = 1; i <= n; i++) {
            cups[i] = sc.nextInt();
        }

        int before;
        do {
            before = cups[1];
            for (int i = 1; i < n; i++) {
                pour(cups, i, p);
            }
        } while (cups[1] != before);

        int q = sc.nextInt();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < q; i++) {
            text.append(cups[sc.nextInt()]).append('\n');
        }
        System.out.print(text);
    }
}
