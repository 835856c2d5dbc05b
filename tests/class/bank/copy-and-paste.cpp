// A correct program that is all in main, with each player's turn written out.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main()
{
    srand(static_cast<unsigned int>(time(0)));
    int humanScore = 0, compScore = 0, roundNum = 0;
    int die1, die2, die3;
    char yn;
    do
    {
        roundNum = roundNum + 1;
        bool turnOver = false;
        while (turnOver == false)
        {
            die1 = rand() % 6 + 1; die2 = rand() % 6 + 1; die3 = rand() % 6 + 1;
            cout << "Rolled " << die1 << ", " << die2 << ", " << die3 << " " << endl;
            turnOver = true;
            if (die1 == 1 && die2 == 1 && die3 == 1)
            { cout << "Three ones, lose all holdings, and lose turn" << endl; humanScore = 0; }
            else if ((die1 == 1 && die2 == 1) || (die1 == 1 && die3 == 1) || (die2 == 1 && die3 == 1))
            { cout << "Two ones, lose half of holdings, and lose turn" << endl; humanScore = humanScore / 2; }
            else if (die1 == 1 || die2 == 1 || die3 == 1)
                cout << "Single one, lose turn" << endl;
            else
            {
                cout << "sum = " << die1 + die2 + die3 << endl;
                do { cout << "Bank(y/n)?" << endl; cin >> yn; } while (!(yn == 'y' || yn == 'n'));
                if (yn == 'y') humanScore += die1 + die2 + die3; else turnOver = false;
            }
        }
        cout << "Computer's turn" << endl;
        turnOver = false;
        while (turnOver == false)
        {
            die1 = rand() % 6 + 1; die2 = rand() % 6 + 1; die3 = rand() % 6 + 1;
            cout << "Rolled " << die1 << ", " << die2 << ", " << die3 << " " << endl;
            turnOver = true;
            if (die1 == 1 && die2 == 1 && die3 == 1)
            { cout << "Three ones, lose all holdings, and lose turn" << endl; compScore = 0; }
            else if ((die1 == 1 && die2 == 1) || (die1 == 1 && die3 == 1) || (die2 == 1 && die3 == 1))
            { cout << "Two ones, lose half of holdings, and lose turn" << endl; compScore = compScore / 2; }
            else if (die1 == 1 || die2 == 1 || die3 == 1)
                cout << "Single one, lose turn" << endl;
            else if (die1 + die2 + die3 >= (compScore < humanScore ? 12 : 8))
            { cout << "sum = " << die1 + die2 + die3 << " bank" << endl; compScore += die1 + die2 + die3; }
            else
            { cout << "sum = " << die1 + die2 + die3 << " no bank" << endl; turnOver = false; }
        }
        cout << "After round " << roundNum << " human has " << humanScore << " and computer has " << compScore << endl;
        cout << endl << endl;
    } while (humanScore < 150 && compScore < 150);
    if (humanScore > compScore) cout << "Human won" << endl;
    else if (compScore > humanScore) cout << "Computer won" << endl;
    else cout << "Tie" << endl;
    system("PAUSE");
    return 0;
}
