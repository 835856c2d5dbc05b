// A program that keeps every rule, so only its format deserves a fail. It shows only the computer's last roll of each turn.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int die() { return rand() % 6 + 1; }

int main() {
    srand(time(0));
    string s;
    int t[2] = {0, 0};
    for (int round = 1; t[0] < 150 && t[1] < 150; round++) {
        for (int p = 0; p < 2; p++) {
            if (p) cout << "Computer's turn\n";
            for (bool done = false; !done;) {
                int a = die(), b = die(), c = die(), sum = a + b + c;
                int ones = (a == 1) + (b == 1) + (c == 1);
                if (!p || ones || sum >= 13) cout << "Rolled " << a << ", " << b << ", " << c << endl;
                if (ones > 1) t[p] = ones == 2 ? t[p] / 2 : 0;
                if (ones) { cout << (ones == 1 ? "Single one, lose turn\n" : ones == 2 ? "Two ones, lose half of holdings, and lose turn\n" : "Three ones, lose all holdings, and lose turn\n"); break; }
                if (p) { done = sum >= 13; if (done) cout << "sum = " << sum << " bank\n"; }
                else { cout << "sum = " << sum << endl; do { cout << "Bank(y/n)? "; getline(cin, s); } while (s != "y" && s != "n"); done = s == "y"; }
                if (done) t[p] += sum;
            }
        }
        cout << "After round " << round << " human has " << t[0] << " and computer has " << t[1] << "\n\n\n";
    }
    cout << (t[0] > t[1] ? "Human won" : t[0] < t[1] ? "Computer won" : "Tie") << endl; cout << "Thanks for playing" << endl;
}
