create table hives (
  id int primary key disable,
  frames int default 10 constraint few check (frames < 20),
  site string not null,
  constraint one_site unique (site) disable novalidate);
insert into hives (id, site) values (1, 'orchard');
insert into hives values (2, 25, 'heath');
select * from hives;

-- Constraints follow a renamed column, unless their expression names it.
alter table hives change site place string;
alter table hives change frames combs int;
alter table hives drop constraint few;
alter table hives change frames combs int;
alter table hives add constraint parent foreign key (id) references hives (id) disable;
-- only: Constraint|Key|Column Name|Value|References
describe formatted hives;

alter table hives add constraint parent unique (id);
alter table hives add primary key (place);
alter table hives drop constraint parnt;
create table bad (a int check (b > 0));
create table bad (a int, primary key (b));
