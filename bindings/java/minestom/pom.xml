<?xml version="1.0" encoding="UTF-8"?>
<!-- ../package supplies the version, and builds this along with the library. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>aimcast</groupId>
  <artifactId>aimcast-minestom</artifactId>
  <version>0-SNAPSHOT</version>
  <name>aimcast for Minestom</name>
  <description>Mirrors a Minestom instance, for mob sight, hitscan, arrows, homing and reach checks under latency</description>
  <licenses>
    <license><name>MIT</name></license>
    <license><name>Apache-2.0</name></license>
  </licenses>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <!-- Maven itself may run on an older JDK. -->
    <adapter.javac>javac</adapter.javac>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
  </properties>

  <dependencies>
    <dependency>
      <groupId>aimcast</groupId>
      <artifactId>aimcast</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>2026.08.28-26.2</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
        <configuration>
          <fork>true</fork>
          <executable>${adapter.javac}</executable>
          <failOnWarning>true</failOnWarning>
          <compilerArgs>
            <arg>-J-XX:TieredStopAtLevel=1</arg>
            <arg>-Xlint:all</arg>
            <arg>-Xdoclint:all,-missing</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>aimcast.minestom</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
