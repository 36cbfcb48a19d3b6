// A detail's own random number from -1 to 1: its episode's draw, mixed with its number and its day
// by squaring modulo a prime.
//
// Given: draw, and i, the detail's number.  Gives: a number.
reduce(x = draw, salt IN [i, $day, 0] | (x * x + salt) % 2147483647) / 1073741823.5 - 1
