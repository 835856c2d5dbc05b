// A correct program that recurses in place of loops, and shows the position again after a typo.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int you, ai;

void scores() { cout << "Score   You : " << you << " AI : " << ai << endl; }

bool wantsToRoll(int pot) {
    char answer;
    cout << "(R)oll again or (H)old? ";
    cin >> answer;
    if (answer == 'R' || answer == 'r') return true;
    if (answer == 'H' || answer == 'h') return false;
    cout << "You must enter R or H" << endl;
    scores();
    cout << "Pot : " << pot << endl;
    return wantsToRoll(pot);
}

int turn(bool human, int pot) {
    int die = rand() % 6 + 1;
    if (die == 1) { cout << "Die Roll 1 : BUST" << endl; return 0; }
    pot += die;
    cout << "Die Roll : " << die << "    Pot : " << pot << endl;
    if ((human ? you : ai) + pot >= 50) return pot;
    return (human ? wantsToRoll(pot) : pot < 20) ? turn(human, pot) : pot;
}

void play(bool human) {
    scores();
    cout << (human ? "Players Turn" : "AI Turn") << endl;
    system("pause");
    int points = turn(human, 0);
    (human ? you : ai) += points;
    if (you < 50 && ai < 50) return play(!human);
    scores();
    cout << (human ? "User won" : "Computer won") << endl << "Play again (Y or N)? ";
    char answer;
    cin >> answer;
    you = ai = 0;
    if (answer == 'y' || answer == 'Y') play(!human);
}

int main() {
    srand(time(NULL));
    play(true);
}
