create table staff (name string, team int, pay int);
insert into staff values ('ann', 1, 10), ('bo', 1, 30), ('cy', 2, 20), ('di', 3, null), ('ed', null, 20);
create table teams (id int, budget int);
insert into teams values (1, 30), (2, null), (3, 5), (4, 20), (null, 10);

select name from staff where pay > (select avg(pay) from staff);
--> bo
select name from staff s where pay = (select max(pay) from staff where team = s.team);
--> bo
--> cy

-- A team with no staff counts zero, not NULL, in whatever stands above the count.
select id, (select count(*) from staff where team = id), (select count(*) + 1 from staff where team = id),
  (select coalesce(sum(pay), -1) from staff where team = id), (select collect_set(team) from staff where team = id) from teams;
--> 1	2	3	40	[1]
--> 2	1	2	20	[2]
--> 3	1	2	-1	[3]
--> 4	0	1	-1	[]
--> NULL	0	1	-1	[]
select id from teams where 0 = (select count(*) from staff where team = id);
--> 4
--> NULL
select id from teams where 0 in (select count(*) from staff where team = id);
--> 4
--> NULL
select id, (select count(*) from staff where team = id having count(*) < 2),
  exists (select count(*) from staff where team = id having count(*) = 0) from teams;
--> 1	NULL	false
--> 2	1	false
--> 3	1	false
--> 4	0	true
--> NULL	0	true

-- With GROUP BY there is no row for such a team.
select id, (select count(*) from staff where team = id group by team) from teams;
--> 1	2
--> 2	1
--> 3	1
--> 4	NULL
--> NULL	NULL

select name, (select budget from teams where id = team) from staff;
--> ann	30
--> bo	30
--> cy	NULL
--> di	5
--> ed	NULL
select (select budget from teams where id = 9);
--> NULL
select (select budget from teams);
--! A scalar subquery gave more than one row; aggregate its rows, or add a filter or LIMIT 1
select id, (select name from staff where team = id) from teams;
--! A scalar subquery gave more than one row; aggregate its rows, or add a filter or LIMIT 1

-- Only the rows that are asked about must have one answer.
select id, (select name from staff where team = id) from teams where id > 1;
--> 2	cy
--> 3	di
--> 4	NULL
