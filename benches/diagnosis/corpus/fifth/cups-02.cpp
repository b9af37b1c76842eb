#include <iostream>
using namespace std;

int main()
{
    int n, p;
    int kubki[2005];
    cin >> n >> p;
    for (int i = 1; i <= n; i++)
        cin >> kubki[i];

    bool zmiana = true;
    while (zmiana)
    {
        zmiana = false;
        for (int i = 1; i < n; i++)
        {
            if (kubki[i] > kubki[i + 1])
            {
                int roznica = kubki[i] - kubki[i + 1];
                kubki[i] -= roznica;
                kubki[i + 1] += roznica;
                zmiana = true;
            }
        }
    }

    int q;
    cin >> q;
    for (int i = 0; i < q; i++)
    {
        int k;
        cin >> k;
        cout << kubki[k] << endl;
    }
    return 0;
}
