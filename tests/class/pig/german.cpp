// A correct program in German, with <random> and a class.
#include <iostream>
#include <random>
#include <string>

class Wuerfel {
    std::mt19937 motor{std::random_device{}()};
    std::uniform_int_distribution<int> augen{1, 6};
public:
    int wirf() { return augen(motor); }
};

bool frage(const std::string &text, const std::string &ja, const std::string &nein) {
    for (std::string zeile;;) {
        std::cout << text;
        std::getline(std::cin, zeile);
        if (zeile.size() == 1 && ja.find(zeile) != std::string::npos) return true;
        if (zeile.size() == 1 && nein.find(zeile) != std::string::npos) return false;
        std::cout << "Ungültige Eingabe!\n";
    }
}

int main() {
    Wuerfel wuerfel;
    int dran = 0;
    do {
        int punkte[2] = {0, 0};
        while (true) {
            std::cout << "Spielstand: Mensch " << punkte[0] << ", Rechner " << punkte[1] << "\n";
            if (punkte[0] >= 50 || punkte[1] >= 50) break;
            std::cout << (dran ? "Der Rechner" : "Der Mensch") << " ist am Zug. Weiter mit Eingabetaste";
            std::string leer;
            std::getline(std::cin, leer);
            int topf = 0;
            while (true) {
                int wurf = wuerfel.wirf();
                std::cout << "Gewürfelt: " << wurf << "\n";
                if (wurf == 1) { topf = 0; std::cout << "Pech gehabt!\n"; break; }
                std::cout << "Im Topf: " << (topf += wurf) << "\n";
                if (punkte[dran] + topf >= 50) break;
                if (dran ? topf >= 20 : !frage("Nochmal (r) oder halten (h)? ", "rR", "hH")) break;
            }
            punkte[dran] += topf;
            dran ^= 1;
        }
        std::cout << (punkte[0] >= 50 ? "Der Mensch" : "Der Rechner") << " hat gewonnen.\n";
    } while (frage("Noch ein Spiel (y/n)? ", "yY", "nN"));
}
