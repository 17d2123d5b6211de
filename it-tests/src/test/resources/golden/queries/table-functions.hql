create table staff (id int, name string, team int, pay decimal(6,2), hired date) row format delimited fields terminated by ',';
load data local inpath '${files}/staff.csv' into table staff;

select name, letter from staff lateral view explode(split(lower(name), 'n')) parts as letter where id = 1 and letter <> '';
--> Ann	a
select id, pairs.key, value from staff lateral view outer explode(if(id = 1, map('k', id), null)) pairs where id < 3;
--> 1	k	1
--> 2	NULL	NULL
select posexplode(array('x', 'y')) as (place, item) order by place desc;
--> 1	y
--> 0	x

select transform(id, name) using 'cat' as (number int, who) from staff where id < 3 order by number desc;
--> 2	Bob
--> 1	Ann
select value from (select transform(id, name, team) using 'cat' from staff where id = 1) piped;
--> Ann	10

select id, explode(array(1)) from staff;
--! The table function explode must be all that a query selects; use LATERAL VIEW to put other columns beside it
select explode(map(1, 2)) as entry;
--! explode makes 2 columns here, but AS names 1
