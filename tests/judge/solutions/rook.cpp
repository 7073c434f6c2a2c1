/* 飛車を探してから、四方向に進む。 */
class Solution {
public:
    int numRookCaptures(vector<vector<char>>& board) {
        ios::sync_with_stdio(false);
        int row = 0, column = 0, captures = 0;
        for (int i = 0; i < 8; i++)
            for (int j = 0; j < 8; j++)
                if (board[i][j] == 'R') row = i, column = j;
        cout << "rook at " << row << ' ' << column;
        for (auto [dx, dy] : {pair{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
            for (int x = row + dx, y = column + dy; min(x, y) >= 0 && max(x, y) < 8; x += dx, y += dy) {
                if (board[x][y] == '.') continue;
                captures += board[x][y] == 'p';
                break;
            }
        }
        return captures;
    }
};
