#include <iostream>
using namespace std;

int kubek[2005];

int main()
{
    int n, p;
    cin >> n >> p;
    for (int i = 1; i <= n; i++)
    {
        cin >> kubek[i];
    }
    int ruchy;
    do
    {
        ruchy = 0;
        for (int i = 1; i < n; i++)
        {
            while (kubek[i] > 0 && kubek[i + 1] < p)
            {
                kubek[i]--;
                kubek[i + 1]++;
                ruchy++;
            }
        }
    } while (ruchy > 0);
    int q;
    cin >> q;
    for (int i = 0; i < q; i++)
    {
        int nr;
        cin >> nr;
        cout << kubek[nr] << endl;
    }
    return 0;
}
