// A correct program with Player 1 and Player 2, a table of scores, and a pause after each turn too.
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

void table(const vector<int> &s) {
    cout << setw(10) << "Player 1" << setw(10) << "Player 2" << "\n" << setw(10) << s[0] << setw(10) << s[1] << "\n";
}

char get(char a, char b) {
    char c;
    cout << "> ";
    while (cin >> c && (c = tolower(c)) != a && c != b) cout << "> ";
    cin.ignore(80, '\n');
    return c;
}

int main() {
    srand(time(nullptr));
    int n = 0;
    do {
        vector<int> s(2);
        for (; s[0] < 50 && s[1] < 50; n = (n + 1) % 2) {
            table(s);
            cout << "Player " << n + 1 << " is up\n> ";
            cin.get();
            int pot = 0;
            while (s[n] + pot < 50) {
                int d = rand() % 6 + 1;
                cout << "die = " << d << "\n";
                if (d == 1) { pot = 0; break; }
                cout << "pot = " << (pot += d) << "\n";
                if (s[n] + pot >= 50 || (n == 1 && pot >= 20)) break;
                if (n == 0) { cout << "R) roll\nH) hold\n"; if (get('r', 'h') == 'h') break; }
            }
            s[n] += pot;
            cout << "End of turn\n> ";
            cin.get();
        }
        table(s);
        cout << "Player " << (s[0] >= 50 ? 1 : 2) << " wins\nPlay again?\nY) yes\nN) no\n";
    } while (get('y', 'n') == 'y');
}
