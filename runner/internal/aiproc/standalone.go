package aiproc

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"

	"example.com/lab/mockllm"
)

// journalSocket is an abstract socket, since the image has no folder to write to.
const journalSocket = "@lab-journal"

// Standalone serves the script in a JSON file on every interface, with no host
// on its input, for the testcontainers module. It says on out when it listens.
func Standalone(scriptFile string, out io.Writer) error {
	data, err := os.ReadFile(scriptFile)
	if err != nil {
		return err
	}
	var script mockllm.Script
	if err := json.Unmarshal(data, &script); err != nil {
		return err
	}
	model := mockllm.NewServer(mockllm.Config{})
	if err := model.Load(script); err != nil {
		return err
	}
	journal, err := net.Listen("unix", journalSocket)
	if err != nil {
		return err
	}
	go func() {
		for conn, err := journal.Accept(); err == nil; conn, err = journal.Accept() {
			_ = json.NewEncoder(conn).Encode(model.Journal()) // the reader sees a cut journal as an error
			conn.Close()
		}
	}()
	listener, err := net.Listen("tcp", ":4000")
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "listening")
	return model.Serve(&http.Server{}, listener)
}

// PrintJournal writes the journal of the Standalone server beside it, as JSON.
func PrintJournal(out io.Writer) error {
	conn, err := net.Dial("unix", journalSocket)
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = io.Copy(out, conn)
	return err
}
