// A correct program in the assignment's own words. The tests plant faults in it.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int die() { return rand() % 6 + 1; }

bool humanBanks() {
    string answer;
    do {
        cout << "Bank(y/n)? ";
        cin >> answer;
    } while (answer != "y" && answer != "n");
    return answer == "y";
}

void turn(bool isHuman, int &own, int &other) {
    int sum = 0;
    while (true) {
        int a = die(), b = die(), c = die();
        int ones = (a == 1) + (b == 1) + (c == 1);
        cout << "Rolled " << a << ", " << b << ", " << c << endl;
        if (ones == 1) cout << "Single one, lose turn" << endl;
        if (ones == 2) { cout << "Two ones, lose half of holdings, and lose turn" << endl; own /= 2; }
        if (ones == 3) { cout << "Three ones, lose all holdings, and lose turn" << endl; own = 0; }
        if (ones > 0) return;
        sum = a + b + c;
        cout << "sum = " << sum << (isHuman ? "\n" : sum >= 10 ? " bank\n" : " no bank\n");
        if (isHuman ? humanBanks() : sum >= 10) { own += sum; return; }
    }
}

int main() {
    srand(time(0));
    int human = 0, computer = 0;
    for (int round = 1; human < 150 && computer < 150; round++) {
        turn(true, human, computer);
        cout << "Computer's turn" << endl;
        turn(false, computer, human);
        cout << "After round " << round << " human has " << human << " and computer has " << computer << "\n\n\n";
    }
    cout << (human > computer ? "Human won" : computer > human ? "Computer won" : "Tie") << endl;
    return 0;
}
