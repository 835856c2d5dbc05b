// A program that keeps every rule, so only its format deserves a fail. Each of its dice seeds and
// rolls when it is made, and it offers its rules.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

class Die {
    int value;
public:
    Die() { srand(time(0)); roll(); }
    int roll() { return value = rand() % 6 + 1; }
};

int main() {
    Die dice[2][3];
    char answer;
    cout << "Instructions (y/n)? ";
    cin >> answer;
    if (answer == 'y' || answer == 'Y') cout << "Bank a sum, or roll again.\n";
    int score[2] = {0, 0};
    for (int round = 1; score[0] < 150 && score[1] < 150; round++) {
        for (int p = 0; p < 2; p++) {
            if (p) cout << "Computer's turn\n";
            do {
                int a = dice[p][0].roll(), b = dice[p][1].roll(), c = dice[p][2].roll();
                int ones = (a == 1) + (b == 1) + (c == 1);
                cout << "Rolled " << a << ", " << b << ", " << c << endl;
                if (ones > 1) score[p] = ones == 2 ? score[p] / 2 : 0;
                if (ones > 0) break;
                cout << "sum = " << a + b + c << (p ? " bank\n" : "\n");
                for (answer = p ? 'y' : 0; answer != 'y' && answer != 'n'; cin >> answer) cout << "Bank(y/n)? ";
                if (answer == 'y') score[p] += a + b + c;
            } while (answer == 'n');
        }
        cout << "After round " << round << " human has " << score[0] << " and computer has " << score[1] << "\n\n\n";
    }
    cout << (score[0] > score[1] ? "Human won" : score[0] < score[1] ? "Computer won" : "Tie") << endl;
}
