create table staff (name string, team int, pay int);
insert into staff values ('ann', 1, 10), ('bo', 1, 30), ('cy', 2, 20), ('di', 3, null), ('ed', null, 20);
create table teams (id int, budget int);
insert into teams values (1, 30), (2, null), (3, 5), (4, 20), (null, 10);

select name from staff where team in (select id from teams where budget > 10);
--> ann
--> bo

-- One NULL among the values leaves NOT IN true for no row.
select name from staff where team not in (select id from teams);
select name from staff where team not in (select id from teams where id > 1);
--> ann
--> bo

-- Against no rows at all, even NULL is not in the subquery.
select name from staff where team not in (select id from teams where id > 9);
--> ann
--> bo
--> cy
--> di
--> ed

select name, pay in (select budget from teams), pay in (select budget from teams where budget > 10),
  pay in (select budget from teams where id > 9) from staff;
--> ann	true	false	false
--> bo	true	true	false
--> cy	true	true	false
--> di	NULL	NULL	false
--> ed	true	true	false
select name, pay in (select budget from teams where id = team) from staff;
--> ann	false
--> bo	true
--> cy	NULL
--> di	NULL
--> ed	false
select name, pay not in (select budget from teams where id > team) from staff;
--> ann	NULL
--> bo	NULL
--> cy	false
--> di	NULL
--> ed	true

-- A row is unknown only if none of its parts differs for certain.
select name, (team, pay) in (select id, budget from teams) from staff;
--> ann	NULL
--> bo	true
--> cy	NULL
--> di	NULL
--> ed	NULL
select name from staff where (team, pay) not in (select id, budget from teams where id > 0);
--> ann

select name, pay > any (select budget from teams where budget >= 10), pay > all (select budget from teams where id > 2),
  pay > all (select budget from teams), pay <> any (select budget from teams where id = 4),
  pay = all (select budget from teams where id > 9) from staff;
--> ann	false	false	false	true	true
--> bo	true	true	false	true	true
--> cy	true	false	false	false	true
--> di	NULL	NULL	NULL	NULL	true
--> ed	true	false	false	false	true
select name from staff s where pay >= all (select pay from staff where team = s.team);
--> bo
--> cy
--> ed

select id from teams where exists (select 1 from staff where team = id and pay < budget);
--> 1
select id from teams where not exists (select 1 from staff where team = id);
--> 4
--> NULL
select id from teams where budget = 5 or exists (select 1 from staff where team = id and pay = 20);
--> 2
--> 3
select exists (select 1 from staff where pay > 99), exists (select max(pay) from staff where pay > 99);
--> false	true
select team from staff group by team having sum(pay) in (select budget from teams);
--> NULL
--> 2
