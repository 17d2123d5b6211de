select 1 | 2 & 3, 1 + 2 & 3, 2 ^ 3 * 2, 2 * 3 || 4, 7 div 2, - - 1, ! 1 = 2;
--> 3	3	2	64	3	1	true
select 'a' "b" ‘c’, “it's”, 'tab\there', '\101\u00e9', 'a\;b', _UTF-8 0xC3A9;
--> abc	it's	tab	here	Aé	a;b	é
select 1Y, 2S, 3L, 4.5BD, 5D, 6., 1e2;
--> 1	2	3	4.5	5.0	6	100.0
select 1 day, (1 + 1) hours, '1-2' year to month, interval '1 2:03:04' day to second, 3 weeks;
--> 1 00:00:00.000000000	0 02:00:00.000000000	1-2	1 02:03:04.000000000	3
select extract(quarter from date '2024-05-06'), floor(timestamp '2024-05-06 07:08:09' to hour);
--> 2	2024-05-06 07:00:00
select trim(leading 'x' from 'xax'), trim(both from ' a '), trim('x' from 'xax');
--> ax	a	a
select 'ab' like any ('a%', 'c'), 'ab' not like all ('a%', 'c'), null is unknown, 1 is distinct from null;
--> true	true	true	true

create table 2024_words (date string, order int, values int, end int, `from` int);
insert into 2024_words values ('today', 1, 2, 3, 4);
select date, order, (values), case when end > 0 then end end, w.from limit from 2024_words w;
--> today	1	2	3	4
