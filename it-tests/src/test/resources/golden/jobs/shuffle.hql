create table l (k int, d decimal(30,2), f double, s string);
create table r (k int, d decimal(5,1), f double, s string);
insert into l values (1, 1.50, 0.0, ''), (1, 1000000000000000000000000.25, -1.5, 'a'), (null, null, null, null), (2, -3, 2, 'b');
insert into r values (1, 1.5, cast('-0.0' as double), ''), (null, null, null, null), (3, -3, cast('NaN' as double), 'c');
set skep.join.strategy=shuffle;
set mapreduce.job.reduces=3;

-- NULL keys match nothing, yet stay in an outer join, and group together after it.
select l.k, r.k from l full join r on l.k = r.k;
--> 1	1
--> 1	1
--> NULL	3
--> NULL	NULL
--> 2	NULL
--> NULL	NULL
select l.k, count(*), count(r.k) from (select k from l union all select k from l) l left join r on l.k = r.k group by l.k;
--> 1	4	4
--> NULL	2	0
--> 2	2	0
select l.s, r.s from l join r on l.k <=> r.k and l.s <=> r.s;
--> NULL	NULL
--> 	

-- Keys are equal as values, whatever their scale or sign of zero.
select l.d, r.d from l join r on l.d = r.d;
--> 1.50	1.5
--> -3.00	-3.0
select l.k from l join r on l.f = r.f;
--> 1

-- Reducers' ranges follow each other, for every type of key and direction.
select d from l order by d desc nulls last;
--> 1000000000000000000000000.25
--> 1.50
--> -3.00
--> NULL
select f from (select f from l union all select f from r where k = 3) u order by f;
--> -1.5
--> 0.0
--> 2.0
--> NaN
--> NULL
select array(k, 1), s from l order by 1 desc, s desc;
--> [2,1]	b
--> [1,1]	a
--> [1,1]	
--> [null,1]	NULL

-- A grouping of no rows has a row only if it has no keys.
select count(*), max(s) from l where k > 5;
--> 0	NULL
select k, count(*) from l where k > 5 group by k;

-- Decimals leave a long, and come back, without losing a digit.
select d * d, d + 92233720368547758.07, d - d from l where k = 1;
--> 2.2500	92233720368547759.57	0.00
--> NULL	1000000092233720368547758.32	0.00

-- Every reader of a shared FROM clause sees the same random numbers.
create table once (x double);
create table again (x double);
from (select rand() x from l) random insert into once select x insert into again select max(x) group by x;
select count(*) from once join again using (x);
--> 4

-- A decimal that the other key's scale has no room for is still not NULL.
create table whole as select cast(x as decimal(38,0)) as x from (select explode(array('99999999999999999999999999999999999', '1', null)) as x) texts;
create table fine as select cast(y as decimal(38,10)) as y from (select explode(array('1', null)) as y) texts;
select x, y from whole join fine on x <=> y;
--> 1	1.0000000000
--> NULL	NULL
