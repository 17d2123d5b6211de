-- dfs works on the warehouse's file system.
dfs -mkdir -p /user/notes '/user/two words';
DFS -put ${files}/greeting.txt /user/notes;
dfs -ls -C /user/notes/*.txt;
--> /user/notes/greeting.txt
dfs -cat /user/notes/*;
--> hello
dfs -ls -C -d "/user/two words";
--> /user/two words
dfs -rmr -skipTrash /user/notes;
--> Deleted /user/notes
--? rmr: DEPRECATED: Please use '-rm -r' instead.
dfs -cat /user/notes/greeting.txt;
--! dfs -cat failed: cat: `/user/notes/greeting.txt': No such file or directory
dfs -lst /;
--! dfs -lst failed: -lst: Unknown command
dfs -mkdir;
--! dfs -mkdir failed: -mkdir: Not enough arguments: expected 1 but got 0
dfs;
--! dfs needs a command, such as -ls; dfs -help lists them

-- A program gets its words as they are, with no shell between.
!echo *** it's > done ***;
--> *** it's > done ***
! cat ${files}/greeting.txt;
--> hello
!sh -c false;
--! The command !sh ended with exit code 1
-- mask: error=.*
!no-such-program;
--! Cannot run program "no-such-program": *

source ${files}/outer.hql;
set sourced;
--> sourced=yes
set folder;
--> folder=${files}
source ${files}/absent.hql;
--! Cannot read the script ${files}/absent.hql (No such file or directory)
source ${files}/itself.hql;
--! The script ${files}/itself.hql sources itself, or scripts are sourced more than 40 deep

add file ${files}/greeting.txt ${files}/inner.hql;
ADD FILES '${files}/greeting.txt';
list files;
--> ${files}/greeting.txt
--> ${files}/inner.hql
delete file inner.hql;
list file;
--> ${files}/greeting.txt
delete files;
list files;
add file ${files}/greeting.txt ${files}/absent.py;
--! Cannot add ${files}/absent.py: it does not exist
list files;

-- Hive's own jars are not needed, wherever a script expects them.
add jar /usr/lib/hive/lib/hive-contrib-0.10.0.jar;
--? /usr/lib/hive/lib/hive-contrib-0.10.0.jar does not exist, and is not needed: Skep has its formats and functions built in
add jar ${files}/my-functions.jar;
--! Cannot add ${files}/my-functions.jar: it does not exist
add jar ivy://org.example:functions:1.0;
--! Skep does not download ivy://org.example:functions:1.0; fetch the jar and add its path
list jars;

-- A comment may name a variable that does not exist.
select 1, -- once ${gone}
  '--kept';
--> 1	--kept
