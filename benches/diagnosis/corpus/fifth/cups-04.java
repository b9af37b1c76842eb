import java.util.Scanner;

public class Main {
    static int n, p;
    static int[] cup;

    static boolean pour(int i) {
        if (cup[i] == 0 || cup[i + 1] == p) {
            return false;
        }
        if (cup[i] + cup[i + 1] <= p) {
            cup[i + 1] += cup[i];
            cup[i] = 0;
        } else {
            cup[i + 1] = p;
            cup[i] -= p - cup[i + 1];
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        p = sc.nextInt();
        cup = new int[n];
        for (int i = 0; i < n; i++) {
            cup[i] = sc.nextInt();
        }
        boolean again = true;
        while (again) {
            again = false;
            for (int i = 0; i < n - 1; i++) {
                if (pour(i)) again = true;
            }
        }
        int q = sc.nextInt();
        for (int i = 0; i < q; i++) {
            System.out.println(cup[sc.nextInt() - 1]);
        }
    }
}
