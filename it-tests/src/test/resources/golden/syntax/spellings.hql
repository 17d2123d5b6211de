select 1 | 2 & 3, 1 + 2 & 3, 2 ^ 3 * 2, 2 * 3 || 4, 7 div 2, - - 1, ! 1 = 2;
select 'a' "b" ‘c’, “it's”, 'tab\there', '\101\u00e9', 'a\;b', _UTF-8 0xC3A9;
select 1Y, 2S, 3L, 4.5BD, 5D, 6., 1e2;
select 1 day, (1 + 1) hours, '1-2' year to month, interval '1 2:03:04' day to second, 3 weeks;
select extract(quarter from date '2024-05-06'), floor(timestamp '2024-05-06 07:08:09' to hour);
select trim(leading 'x' from 'xax'), trim(both from ' a '), trim('x' from 'xax');
select 'ab' like any ('a%', 'c'), 'ab' not like all ('a%', 'c'), null is unknown, 1 is distinct from null;

create table 2024_words (date string, order int, values int, end int, `from` int);
insert into 2024_words values ('today', 1, 2, 3, 4);
select date, order, (values), case when end > 0 then end end, w.from limit from 2024_words w;
