create table staff (id int, name string, team int, pay decimal(6,2), hired date) row format delimited fields terminated by ',';
load data local inpath '${files}/staff.csv' into table staff;
create table teams (team int, title string) row format delimited fields terminated by ',';
load data local inpath '${files}/teams.csv' into table teams;

select title, (select count(*) from staff s where s.team = t.team) from teams t;
--> Sales	2
--> Research	2
--> Legal	0
select title from teams where team not in (select team from staff);
select name from staff where (team, pay) in (select team, max(pay) from staff group by team);
--> Ann
--> Cyd
select name, pay > all (select pay from staff where id in (2, 3)), pay < some (select pay from staff where team = 20) from staff;
--> Ann	true	NULL
--> Bob	false	NULL
--> Cyd	false	NULL
--> Dee	NULL	NULL
--> Eli	false	true

-- The innermost query reads the outermost.
select title from teams t where exists (select 1 from staff a where a.id < 4 and a.pay in (select pay from staff b where b.team = t.team));
--> Sales
--> Research

-- An aggregate in a subquery's WHERE belongs to the query around it.
select team from staff group by team having exists (select 1 from teams where teams.team = max(id) * 5);
--> 10
--> 20

select (select id, name from staff);
--! This subquery must select one column, not 2
select 1 from staff where (id, team, pay) in (select id, team from staff);
--! Cannot compare a row of 3 values with one of 2

-- Text that is no number matches nothing, and is no NULL to NOT IN.
select team from teams where team not in (select name from staff union all select '20') and title not in (select id from staff);
--> 10
--> 30
select title not in (select team from staff), title not in (select cast(id as bigint) from staff) from teams where team = 10;
--> NULL	true
