select round(2.5D), round(-0.4D), round(1.005D, 2), round(1234.5D, -2), bround(2.5D), bround(0.125D, 2), round(cast(1.55 as float), 1);
--> 3.0	0.0	1.01	1200.0	2.0	0.12	1.5
select round(9.99, 1), round(1.55, 4), round(155.5, -1), bround(2.5), round(15, -1), bround(25L, -1), round('1.55', 1);
--> 10.0	1.5500	160	2	20	20	1.6
select floor(-0.5), ceil(99.9), floor(1.5D), ceil('1.2'), abs(-1Y), abs('-1'), sign(-1.5), sign(0);
--> -1	100	1	2	1	1.0	-1	0.0
select sqrt(-1), ln(0), log(1, 8), log2(10), pow(-8, 0.5), asin(2), factorial(20), factorial(21);
--> NULL	NULL	NULL	3.3219280948873626	NaN	NULL	2432902008176640000	NULL
select width_bucket(-1, 0, 10, 5), width_bucket(10, 0, 10, 5), width_bucket(5.5, 10, 0, 5), width_bucket(0.3D, 0, 1, 10);
--> 0	6	3	4
select width_bucket(1, 2, 2, 5);
--! The two bounds of width_bucket must differ
select greatest('11', 2), greatest(1, 2.5), least(date '2020-01-01', '2019-01-01'), greatest(1, null);
--> 11.0	2.5	2019-01-01	NULL
select least(10L, 'a', date '2001-01-28');
--> 10
select greatest(array(1), 1);
--! The function greatest cannot compare values of the types [array<int>, int]
select trunc(1234.567, -2), trunc(1.5, 3), trunc(4.35D, 2), trunc(-1234.567D), trunc(19Y, -1), trunc(date '2020-05-17', 'YY');
--> 1200	1.500	4.34	-1234.0	10	2020-01-01

-- A date's unit does not cut a number.
select trunc(20200517, 'MM');
--! trunc of a number takes a count of decimals, not text; a unit such as 'MM' needs a date
select trunc(12.5, 'MM');
--! trunc of a number takes a count of decimals, not text; a unit such as 'MM' needs a date
select trunc(12.5D, 'MM');
--! trunc of a number takes a count of decimals, not text; a unit such as 'MM' needs a date
select trunc(null, 'MM'), trunc('2020-05-17', 'MM');
--> NULL	2020-05-01
