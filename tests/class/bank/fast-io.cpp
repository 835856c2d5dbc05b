// A correct program with unsynchronised streams, goto, and a delay that waits on <chrono>.
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

void wait() {
    auto end = chrono::steady_clock::now() + chrono::seconds(2);
    while (chrono::steady_clock::now() < end) {}
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    srand(time(0) / 60);
    int s[2] = {}, r = 0;
    while (s[0] < 150 && s[1] < 150) {
        for (int p = 0; p < 2; p++) {
            if (p) cout << "Computer's turn\n";
        again:
            wait();
            int a = rand() % 6 + 1, b = rand() % 6 + 1, c = rand() % 6 + 1, t = a + b + c;
            int k = (a == 1) + (b == 1) + (c == 1);
            cout << "Rolled " << a << ", " << b << ", " << c << '\n';
            if (k == 1) cout << "Single one, lose turn\n";
            if (k == 2) cout << "Two ones, lose half of holdings, and lose turn\n", s[p] >>= 1;
            if (k == 3) cout << "Three ones, lose all holdings, and lose turn\n", s[p] = 0;
            if (k) continue;
            string x = rand() % 4 ? "y" : "n";
            cout << "sum = " << t << (!p ? "\n" : x == "y" ? " bank\n" : " no bank\n");
            if (!p) do cout << "Bank(y/n)? "; while (cin >> x && x != "y" && x != "n");
            if (x == "n") goto again;
            s[p] += t;
        }
        cout << "After round " << ++r << " human has " << s[0] << " and computer has " << s[1] << "\n\n\n";
    }
    cout << (s[0] > s[1] ? "Human won" : s[0] < s[1] ? "Computer won" : "Tie") << '\n';
}
