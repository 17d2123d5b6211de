create table staff (id int, name string, team int, pay decimal(6,2), hired date) row format delimited fields terminated by ',';
load data local inpath '${files}/staff.csv' into table staff;

-- With ORDER BY the default frame ends at the current row's last peer.
select id, sum(id) over (order by hired), sum(id) over (), sum(id) over (w rows 1 preceding) from staff window w as (order by id);
--> 1	4	15	1
--> 2	6	15	3
--> 3	3	15	5
--> 4	15	15	7
--> 5	15	15	9
select team, sum(pay) total, rank() over (order by total desc nulls last) from staff group by team;
--> 10	200.50	1
--> 20	80.00	2
--> NULL	45.25	3
select id, sum(id - lag(id, 1, 0)) over (partition by team order by id) from staff;
--> 5	5
--> 1	1
--> 2	2
--> 3	3
--> 4	4
select name, row_number() over (partition by team order by hired desc) recency from staff qualify recency = 1;
--> Eli	1
--> Bob	1
--> Dee	1

select rank() from staff;
--! The window function rank needs an OVER clause
select id from staff where rank() over (order by id) = 1;
--! The window function rank cannot stand in WHERE; select it in a subquery, or use QUALIFY
select sum(id) over recent from staff window recnet as (order by id);
--! Unknown window recent; did you mean recnet?
select sum(id) over (order by id, name range 1 preceding) from staff;
--! RANGE with an offset needs exactly one ORDER BY key; use ROWS to count rows
