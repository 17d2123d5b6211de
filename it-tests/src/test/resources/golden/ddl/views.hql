create table bees (name string, age int);
insert into bees values ('Ada', 3), ('Bo', 30);

create view young (who comment 'a name') as select name from bees where age < 10;
select * from young;
describe young;
show create table young;
create view young as select 1;
create view if not exists young as select 1;
create or replace view young as select name, age + 1 from bees where age < 10;
show create table young;
describe young;

create view names as select name from young;
alter view young as select name from names;
alter view young as select upper(name) as name from bees;
select * from names;
alter view names rename to callings;
show views;

create view bad (a, b) as select name from bees;
create view bad as select name, name from bees;
create view bad as select nmae from bees;
create or replace view bees as select 1;
alter table young add columns (x int);
drop table young;

create view byage partitioned on (age) as select name, age from bees;
alter view byage add partition (age=3);
show partitions byage;
create view bad partitioned on (name) as select name, age from bees;

create temporary macro twice(x int) x * 2;
select twice(age) from bees;
describe function twice;
create temporary macro bad(x int) y;
drop temporary macro twice;
select twice(1);

show functions like 'xpath_s%';
describe function extended ucase;
describe function uppr;
