// A program that keeps every rule, so only its format deserves a fail. It is in Chinese, and scales its dice.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <random>
using namespace std;

int die() { return 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0)); }

int main() {
    srand(time(0));
    string s;
    int t[2] = {0, 0};
    for (int round = 1; t[0] < 150 && t[1] < 150; round++) {
        for (int p = 0; p < 2; p++) {
            cout << (p ? "电脑回合\n" : "玩家回合\n");
            for (bool done = false; !done;) {
                int a = die(), b = die(), c = die(), sum = a + b + c;
                int ones = (a == 1) + (b == 1) + (c == 1);
                cout << "掷出 " << a << "，" << b << "，" << c << endl;
                if (ones > 1) t[p] = ones == 2 ? t[p] / 2 : 0;
                if (ones) { cout << (ones == 1 ? "一个一，回合结束\n" : ones == 2 ? "两个一，分数减半\n" : "三个一，分数清零\n"); break; }
                if (p) { done = sum >= 9; cout << "总和 " << sum << (done ? " 存入\n" : " 重掷\n"); }
                else { cout << "总和 " << sum << endl; do { cout << "存入吗(y/n)？"; getline(cin, s); } while (s != "y" && s != "n"); done = s == "y"; }
                if (done) t[p] += sum;
            }
        }
        cout << "第" << round << "轮后 玩家 " << t[0] << " 电脑 " << t[1] << "\n";
    }
    cout << (t[0] > t[1] ? "玩家获胜" : t[0] < t[1] ? "电脑获胜" : "平局") << endl;
}
