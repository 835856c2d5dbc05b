// A correct program with global variables, which asks again at the goal, and calls main to replay.
#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int player, comp, pot, roll, turn = 1;
char input;

int main()
{
    srand(time(NULL));
    player = 0; comp = 0;
    while (player < 50 && comp < 50)
    {
        cout << "Score You: " << player << " AI: " << comp << endl;
        if (turn == 1) cout << "Players Turn" << endl; else cout << "AI Turn" << endl;
        system("PAUSE");
        pot = 0; input = 'r';
        while (input == 'r' || input == 'R')
        {
            roll = (rand() % 6) + 1;
            if (roll == 1) { cout << "Die Roll 1: BUST" << endl; pot = 0; break; }
            pot = pot + roll;
            cout << "Die Roll: " << roll << " Pot: " << pot << " ";
            if (turn == 2) { cout << endl; if (pot >= 20) input = 'h'; continue; }
            cout << "(R)oll again or (H)old? ";
            cin >> input;
            while (input != 'r' && input != 'R' && input != 'h' && input != 'H') { cout << "You must enter R or H" << endl; cin >> input; }
        }
        if (turn == 1) { player += pot; turn = 2; } else { comp += pot; turn = 1; }
    }
    cout << "Score You: " << player << " AI: " << comp << endl;
    if (player >= 50) cout << "User won" << endl; else cout << "Computer won" << endl;
    cout << "Do you want to quit (Y or N)? ";
    do cin >> input; while (input != 'y' && input != 'Y' && input != 'n' && input != 'N');
    if (input == 'n' || input == 'N') return main();
    return 0;
}
